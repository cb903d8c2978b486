#!lua flags=allow-oom
-- Spends the recovery code whose hash is `checked`: the account gets a new password, a new code,
-- and one device in place of all that it had.
--#include accounts/lib/people
local player, checked, password, recovery, digest, device, even_if_banned = unpack(ARGV)

local stored, banned = unpack(redis.call('HMGET', 'person:' .. player, 'recovery', 'banned'))
if stored ~= checked then return 'bad_credentials' end
if banned and even_if_banned ~= '1' then return 'banned' end
redis.call('HSET', 'person:' .. player, 'password', password)
set_recovery(player, recovery)
for _, old in ipairs(devices_of(player)) do drop_device(player, old) end
add_device(player, digest, device)
return 'ok'
