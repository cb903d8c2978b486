#!lua flags=allow-oom
-- ARGV: how long a use is kept, and how many to remove at most. Returns whether more may be due.
--#include infra/redis/lib/now
--#include moderation/ranked/lib/addresses
local due = redis.call('ZRANGEBYSCORE', 'addresses:used', '-inf', now_ms() - ARGV[1], 'LIMIT', 0, ARGV[2])
for _, use in ipairs(due) do forget_use(string.match(use, '(%S+) (%S+)')) end
return #due == tonumber(ARGV[2])
