#!lua flags=allow-oom
--#include accounts/lib/people
local player, digest = unpack(ARGV)

for _, device in ipairs(devices_of(player)) do
  if device.digest == digest then drop_device(player, device) end
end
return 'ok'
