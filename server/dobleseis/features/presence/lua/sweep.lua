#!lua
-- Removes some of the marks of one node whose lease has run out.
--#include presence/lib/marks
local MOST = 1000
for _, dead in ipairs(redis.call('ZRANGEBYSCORE', 'leases', '-inf', now_ms(), 'LIMIT', 0, 1)) do
  local marks = redis.call('SPOP', 'lease:' .. dead, MOST)
  for _, mark in ipairs(marks) do remove_mark(mark) end
  if #marks < MOST then redis.call('ZREM', 'leases', dead) end
end
