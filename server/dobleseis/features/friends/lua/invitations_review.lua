#!lua flags=allow-oom
-- Removes the invitations that no longer stand, from some of the players who are due to be looked at.
--#include friends/lib/contacts
local AT_ONCE, AGAIN_IN_MS = 200, 500

for _, player in ipairs(redis.call('ZRANGEBYSCORE', 'invited', '-inf', whole(now_ms()), 'LIMIT', 0, AT_ONCE)) do
  local key, ended = 'invitations:' .. player, 0
  for _, json in ipairs(redis.call('HVALS', key)) do
    local invitation = cjson.decode(json)
    if not stands(invitation) then ended = ended + redis.call('HDEL', key, invitation.player) end
  end
  if ended > 0 then tell(player) end
  if redis.call('EXISTS', key) == 1 then
    redis.call('ZADD', 'invited', whole(now_ms() + AGAIN_IN_MS), player)
  else
    redis.call('ZREM', 'invited', player)
  end
end
