#!lua flags=no-writes
-- The oldest tickets of each pool named after the count.
local tickets = {}
for i = 2, #ARGV do
  for _, id in ipairs(redis.call('ZRANGE', 'queue:' .. ARGV[i], 0, ARGV[1] - 1)) do
    table.insert(tickets, redis.call('GET', 'ticket:' .. id))
  end
end
return tickets
