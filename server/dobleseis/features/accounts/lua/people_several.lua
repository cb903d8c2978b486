#!lua flags=no-writes
local people = {}
for i, player in ipairs(ARGV) do
  people[i] = redis.call('HMGET', 'person:' .. player, 'name', 'since', 'banned', 'password', 'program')
end
return people
