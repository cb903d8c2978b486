#!lua flags=no-writes
-- 0 and the entries after the given head, if it is near the log's end. Otherwise 1, the whole log
-- or what follows its checkpoint, and that checkpoint. If the keys are damaged, a string says how.
--#include play/lib/log
local log, checkpoint = keys_of_table(ARGV[1])
local head = ARGV[2]

local function read()
  for _, depth in ipairs(head == '' and {} or {1, RECENT_ENTRIES}) do
    local recent = redis.call('LRANGE', log, -depth, -1)
    for i = #recent, 1, -1 do
      if string.sub(recent[i], 1, 16) == head then return {0, {unpack(recent, i + 1)}} end
    end
  end
  local state, covers = unpack(redis.call('HMGET', checkpoint, 'table', 'covers'))
  if not state then return {1, redis.call('LRANGE', log, 0, -1)} end
  if redis.call('LLEN', log) < tonumber(covers) then return 'the log ends before its checkpoint' end
  return {1, redis.call('LRANGE', log, covers, -1), state}
end

for key, kind in pairs({[log] = 'list', [checkpoint] = 'hash'}) do
  local found = redis.call('TYPE', key).ok
  if found ~= kind and found ~= 'none' then return key .. ' is a ' .. found end
end
return read()
