#!lua flags=allow-oom
-- Ends the hold ARGV[1] and any that have run out, and queues the entries that they kept.
--#include infra/redis/lib/now
redis.call('ZREM', 'journal:holds', ARGV[1])
redis.call('ZREMRANGEBYSCORE', 'journal:holds', '-inf', now_ms())
local aside = redis.call('ZRANGE', 'journal:aside', 0, -1, 'WITHSCORES')
for i = 1, #aside, 2 do redis.call('ZADD', 'journal', 'NX', aside[i + 1], aside[i]) end
redis.call('DEL', 'journal:aside')
