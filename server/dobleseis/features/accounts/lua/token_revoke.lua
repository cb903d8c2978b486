#!lua flags=allow-oom
--#include accounts/lib/people
local player, id = unpack(ARGV)

for _, token in ipairs(devices_of(player, true)) do
  if token.id == id then
    drop_device(player, token)
    return 1
  end
end
return 0
