#!lua
-- ARGV: how many waits a queue keeps and for how long, then pairs of a `queue:mode` and a wait.
for i = 3, #ARGV, 2 do
  local key = 'waits:' .. ARGV[i]
  redis.call('LPUSH', key, ARGV[i + 1])
  redis.call('LTRIM', key, 0, ARGV[1] - 1)
  redis.call('PEXPIRE', key, ARGV[2])
end
return 1
