#!lua
-- Sets when a table is next looked at, unless it has changed meanwhile.
local id, head, due, due_if_deserted = unpack(ARGV, 1, 4)
if string.sub(redis.call('LINDEX', 'table:' .. id, -1) or '', 1, 16) ~= head then return 1 end
local deserted = true
for i = 5, #ARGV do
  if redis.call('EXISTS', 'online:' .. ARGV[i]) == 1 then deserted = false end
end
redis.call('ZADD', 'deadlines', deserted and due_if_deserted or due, id)
return 1
