#!lua
-- Counts a table that is about to be opened, unless its address has the most that it may.
--#include infra/redis/lib/now
local OPENING_MS = 30000
local key, id, most, kept_ms, now = ARGV[1], ARGV[2], tonumber(ARGV[3]), ARGV[4], now_ms()

if redis.call('ZCARD', key) >= most then
  for _, other in ipairs(redis.call('ZRANGEBYSCORE', key, '-inf', now)) do
    if redis.call('EXISTS', 'table:' .. other) == 0 then redis.call('ZREM', key, other) end
  end
  if redis.call('ZCARD', key) >= most then return 0 end
end
redis.call('ZADD', key, now + OPENING_MS, id)
redis.call('PEXPIRE', key, kept_ms)
return 1
