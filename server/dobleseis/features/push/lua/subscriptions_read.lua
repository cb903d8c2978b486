#!lua flags=allow-oom
--#include push/lib/subscriptions
local rows = {}
for device, subscription in pairs(subscriptions_of(ARGV[1])) do
  table.insert(rows, {device, subscription})
end
return rows
