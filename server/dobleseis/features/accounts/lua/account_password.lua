#!lua flags=allow-oom
-- Replaces the hash `checked`, and signs out every device but the one whose token is `kept`.
-- With none kept it is the operator's reset, which ends the recovery code too.
--#include accounts/lib/people
local player, checked, password, kept = unpack(ARGV)

if redis.call('HGET', 'person:' .. player, 'password') ~= checked then return 'bad_credentials' end
redis.call('HSET', 'person:' .. player, 'password', password)
if kept == '' then set_recovery(player, '') end
for _, device in ipairs(devices_of(player)) do
  if device.digest ~= kept then drop_device(player, device) end
end
return 'ok'
