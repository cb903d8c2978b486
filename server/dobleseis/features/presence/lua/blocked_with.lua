#!lua flags=no-writes
-- Which of a table's spectators, and of the players named, have a block with the speaker either way.
local speaker, table_id = ARGV[1], ARGV[2]
local blocks, blockers = 'blocks:' .. speaker, 'blocked_by:' .. speaker
if redis.call('EXISTS', blocks, blockers) == 0 then return {} end

local present, apart = {unpack(ARGV, 3)}, {}
for _, presence_id in ipairs(redis.call('SMEMBERS', 'watchers:' .. table_id)) do
  present[#present + 1] = string.match(presence_id, '/(%x+)$')
end
for _, key in ipairs({blocks, blockers}) do
  for place, found in ipairs(redis.call('SMISMEMBER', key, unpack(present))) do
    if found == 1 then table.insert(apart, present[place]) end
  end
end
return apart
