#!lua flags=no-writes
local rows = {}
for _, name in ipairs(redis.call('ZRANGE', 'journal', 0, ARGV[1] - 1)) do
  table.insert(rows, {name, redis.call('HGETALL', 'journal:entry:' .. name)})
end
return {rows, redis.call('ZCARD', 'journal')}
