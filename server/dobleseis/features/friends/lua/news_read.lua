#!lua flags=no-writes
-- Each player's `friends` frame, or nothing for one who has no friends, requests or invitations.
--#include friends/lib/contacts
local replies = {}
for i, player in ipairs(ARGV) do
  local any = redis.call('EXISTS', 'friends:' .. player, 'requests:received:' .. player) > 0
  replies[i] = any and news_json(player)
end
return replies
