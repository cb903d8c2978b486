#!lua flags=allow-oom
-- Returns a time, and the tables whose last change lies between ARGV[1] and that time.
--#include infra/redis/lib/now
-- A later change may still be on its way by pub/sub.
local DELIVERY_MS = 150
-- Every node asks four times a second.
local KEPT_MS = 3000
local now = now_ms()
redis.call('ZREMRANGEBYSCORE', 'changed', '-inf', now - KEPT_MS)
-- What a step back of the clock has left in the future.
redis.call('ZREMRANGEBYSCORE', 'changed', now + KEPT_MS, '+inf')
local up_to = now - DELIVERY_MS
return {up_to, redis.call('ZRANGEBYSCORE', 'changed', '(' .. ARGV[1], up_to)}
