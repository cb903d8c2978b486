#!lua
-- Drops tickets whose player has stayed offline. Returns how many people wait in each queue.
--#include presence/lib/location
for _, id in ipairs(redis.call('ZRANGEBYSCORE', 'queue:absent', '-inf', now_ms(), 'LIMIT', 0, 200)) do
  redis.call('ZREM', 'queue:absent', id)
  check_ticket(id)
end
return redis.call('HGETALL', 'queue:sizes')
