#!lua flags=no-writes
-- One step of a SCAN. Returns its cursor, and the players whose name's skeleton holds `part`.
local cursor, count, part = unpack(ARGV)

local step, found = redis.call('SCAN', cursor, 'MATCH', 'person:*', 'COUNT', count), {}
for _, key in ipairs(step[2]) do
  if string.find(redis.call('HGET', key, 'skeleton') or '', part, 1, true) then
    found[#found + 1] = string.sub(key, #'person:' + 1)
  end
end
return {step[1], found}
