#!lua flags=no-writes
-- Returns some entries of a list, and how many entries are waiting and have failed.
local list, skip, most = unpack(ARGV)
local rows = {}
for _, name in ipairs(redis.call('ZRANGE', list, skip, skip + most - 1)) do
  table.insert(rows, {name, redis.call('HGETALL', 'journal:entry:' .. name)})
end
return {rows, redis.call('ZCARD', 'journal'), redis.call('ZCARD', 'journal:failed')}
