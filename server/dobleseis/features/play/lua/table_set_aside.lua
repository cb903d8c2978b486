#!lua flags=allow-oom
-- Renames a table's keys, and removes what led to it: after its id come the keys that name it.
--#include play/lib/directory
--#include play/lib/log
--#include play/lib/orphans
local KEPT_S = 30 * 86400
local id, existed = ARGV[1], 0
for _, key in ipairs({keys_of_table(id)}) do
  if redis.call('EXISTS', key) == 1 then
    redis.call('RENAME', key, 'unreadable:' .. key)
    redis.call('EXPIRE', 'unreadable:' .. key, KEPT_S)
    existed = 1
  end
end
redis.call('ZREM', 'deadlines', id)
redis.call('ZREM', 'live', id)
redis.call('HDEL', 'live:listings', id)
withdraw_vacancy(id)
withdraw_open_table(id)
for i = 2, #ARGV do
  local player = string.match(ARGV[i], '^seat:(.+)')
  if player then
    free_from(id, player)
  elseif redis.call('GET', ARGV[i]) == id then
    redis.call('DEL', ARGV[i])
  end
end
return existed
