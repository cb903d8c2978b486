#!lua flags=no-writes
local due, rows = redis.call('ZRANGEBYSCORE', 'push:daily', '-inf', ARGV[1], 'WITHSCORES', 'LIMIT', 0, ARGV[2]), {}
for i = 1, #due, 2 do table.insert(rows, {due[i], tonumber(due[i + 1])}) end
return rows
