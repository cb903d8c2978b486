#!lua flags=allow-oom
-- Replaces the hash `checked`, and signs out every device but the one whose token is `kept`.
-- The recovery code ends too: whoever knew the old password could have made it.
--#include accounts/lib/people
local player, checked, password, kept = unpack(ARGV)

if redis.call('HGET', 'person:' .. player, 'password') ~= checked then return 'bad_credentials' end
redis.call('HSET', 'person:' .. player, 'password', password)
set_recovery(player, '')
for _, device in ipairs(devices_of(player)) do
  if device.digest ~= kept then drop_device(player, device) end
end
return 'ok'
