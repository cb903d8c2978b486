#!lua
-- ARGV: triples of a player, a mode and all the points given back in it. Returns those whose rose.
local raised = {}
for i = 1, #ARGV, 3 do
  local player, field, points = ARGV[i], 'given:' .. ARGV[i + 1], ARGV[i + 2]
  local known = redis.call('HGET', 'refunds:' .. player, field) or 0
  if tonumber(points) > tonumber(known) and redis.call('EXISTS', 'person:' .. player) == 1 then
    redis.call('HSET', 'refunds:' .. player, field, points)
    table.insert(raised, player)
  end
end
return raised
