#!lua flags=allow-oom
-- Erases a player from some of the entries that name them. Returns how many such entries remain.
--#include infra/journal/lib/append
local player, index = ARGV[1], 'journal:of:' .. ARGV[1]
for _, name in ipairs(redis.call('SPOP', index, 100)) do
  local key = 'journal:entry:' .. name
  if redis.call('HGET', key, 'owner') == player then
    journal_drop(name)
  elseif redis.call('HDEL', key, 'name:' .. player) == 1 then
    redis.call('HSET', key, 'data', (string.gsub(redis.call('HGET', key, 'data'), player, '')))
  end
end
return redis.call('SCARD', index)
