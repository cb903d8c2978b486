#!lua flags=allow-oom
-- `checked` is the hash that the password was verified against: it may have changed since.
--#include accounts/lib/people
local player, checked, digest, device, most_devices, even_if_banned = unpack(ARGV)

local password, banned = unpack(redis.call('HMGET', 'person:' .. player, 'password', 'banned'))
if password ~= checked then return 'bad_credentials' end
if banned and even_if_banned ~= '1' then return 'banned' end
local devices = devices_of(player, false)
for oldest = 1, #devices + 1 - most_devices do drop_device(player, devices[oldest]) end
add_device(player, digest, device)
return 'ok'
