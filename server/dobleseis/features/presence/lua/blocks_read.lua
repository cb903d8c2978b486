#!lua flags=no-writes
-- ARGV: a count, that many players, and then others. Returns each block that has one of the first
-- on one side and anyone named on the other.
local last = ARGV[1] + 1
local blocks = {}
for i = 2, #ARGV do
  local key = 'blocks:' .. ARGV[i]
  if redis.call('EXISTS', key) == 1 then
    local found = redis.call('SMISMEMBER', key, unpack(ARGV, 2, i <= last and #ARGV or last))
    for place, blocked in ipairs(found) do
      if blocked == 1 then table.insert(blocks, {ARGV[i], ARGV[place + 1]}) end
    end
  end
end
return blocks
