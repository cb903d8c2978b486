#!lua flags=no-writes
--#include presence/lib/location
local replies = {}
for i, player in ipairs(ARGV) do replies[i] = location_json(player) end
return replies
