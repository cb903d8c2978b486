#!lua
-- Removes some of the presence ids of one node whose lease has run out.
--#include presence/lib/presence_ids
local MOST = 1000
for _, dead in ipairs(redis.call('ZRANGEBYSCORE', 'leases', '-inf', now_ms(), 'LIMIT', 0, 1)) do
  local presence_ids = redis.call('SPOP', 'lease:' .. dead, MOST)
  for _, presence_id in ipairs(presence_ids) do remove_presence(presence_id) end
  if #presence_ids < MOST then redis.call('ZREM', 'leases', dead) end
end
