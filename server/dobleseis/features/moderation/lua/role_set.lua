#!lua flags=allow-oom
-- Returns 0, having done nothing, if the player has no account.
--#include infra/journal/lib/append
local person, moderator, entry = 'person:' .. ARGV[1], ARGV[2] == '1', ARGV[3]

if redis.call('HEXISTS', person, 'password') == 0 then return 0 end
local changed
if moderator then
  changed = redis.call('HSET', person, 'moderator', 1)
else
  changed = redis.call('HDEL', person, 'moderator')
end
if changed == 1 then journal_append(cjson.decode(entry)) end
return 1
