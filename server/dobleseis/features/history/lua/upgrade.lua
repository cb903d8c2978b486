#!lua flags=allow-oom
-- ARGV comes in threes: the old keys, the entry that replaces them, and its blob. If the first
-- key is gone, another node has moved them. Returns how many entries were appended.
--#include infra/journal/lib/append
local moved = 0
for i = 1, #ARGV, 3 do
  local keys = cjson.decode(ARGV[i])
  if redis.call('EXISTS', keys[1]) == 1 then
    journal_append(cjson.decode(ARGV[i + 1]), ARGV[i + 2], true)
    redis.call('UNLINK', unpack(keys))
    moved = moved + 1
  end
end
return moved
