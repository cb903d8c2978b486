#!lua
-- Hands out tables whose deadline no node's timer has acted on.
--#include infra/redis/lib/now
-- A table's own timer gets this long before another node steps in.
local TIMER_GRACE_MS = 300
-- A table handed out is handed out again after this, unless a commit moves its deadline.
local HANDED_OUT_MS = 1000
local late = now_ms() - TIMER_GRACE_MS
local overdue = redis.call('ZRANGEBYSCORE', 'deadlines', '-inf', late, 'LIMIT', 0, 200)
for _, id in ipairs(overdue) do
  if redis.call('EXISTS', 'table:' .. id) == 1 then
    redis.call('ZADD', 'deadlines', late + HANDED_OUT_MS, id)
  else
    redis.call('ZREM', 'deadlines', id)
  end
end
return overdue
