#!lua flags=allow-oom
-- ARGV: the database's id, then each entry's key, nonce and whether it failed. The nonce is
-- compared because the same key may name another entry by now.
--#include infra/redis/lib/now
--#include infra/journal/lib/append
redis.call('SET', 'journal:database', ARGV[1], 'NX')
if redis.call('GET', 'journal:database') ~= ARGV[1] then return end
local held = redis.call('ZCOUNT', 'journal:holds', now_ms(), '+inf') > 0
for i = 2, #ARGV, 3 do
  local name, nonce, failed = ARGV[i], ARGV[i + 1], ARGV[i + 2] == '1'
  local place = redis.call('ZSCORE', 'journal', name) or redis.call('ZSCORE', 'journal:failed', name)
  if place and (redis.call('HGET', 'journal:entry:' .. name, 'nonce') or '') == nonce then
    if failed or held then
      redis.call('ZREM', 'journal', name)
      redis.call('ZREM', 'journal:failed', name)
      redis.call('ZADD', failed and 'journal:failed' or 'journal:aside', place, name)
    else
      journal_drop(name)
    end
  end
end
