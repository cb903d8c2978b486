#!lua
-- Sets when a table is next looked at, unless it has changed meanwhile.
local id, head, due = unpack(ARGV)
if string.sub(redis.call('LINDEX', 'table:' .. id, -1) or '', 1, 16) == head then
  redis.call('ZADD', 'deadlines', due, id)
end
return 1
