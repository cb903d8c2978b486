#!lua flags=no-writes
-- ARGV: how many tables to sample, then each `queue:mode`.
-- Returns the number of queue matches in play, some of their ids and listings, and for each queue
-- how many wait, since when the first has, and its noted waits.
-- It parses nothing, since every table waits while a script runs.
local queues = {}
for i = 2, #ARGV do
  local pool = ARGV[i]
  local waiting = redis.call('HGET', 'queue:sizes', pool) or 0
  local first = redis.call('ZRANGE', 'queue:' .. pool, 0, 0, 'WITHSCORES')[2] or 0
  table.insert(queues, {tonumber(waiting), tonumber(first), redis.call('LRANGE', 'waits:' .. pool, 0, -1)})
end
local sample = redis.call('HRANDFIELD', 'live:listings', ARGV[1], 'WITHVALUES')
return {redis.call('HLEN', 'live:listings'), sample, queues}
