#!lua flags=no-writes
-- Returns up to ARGV[1] of those online, each with their name, 1 for an account, and what they do.
-- A scan, unlike a random draw, gives much the same people each time.
local most, players, cursor = tonumber(ARGV[1]), {}, '0'
repeat
  local page = redis.call('SSCAN', 'people_online', cursor, 'COUNT', most)
  cursor = page[1]
  for _, player in ipairs(page[2]) do table.insert(players, player) end
until cursor == '0' or #players >= most

local people = {}
for i = 1, math.min(#players, most) do
  local player, doing = players[i], 'idle'
  local name, password = unpack(redis.call('HMGET', 'person:' .. player, 'name', 'password'))
  if redis.call('EXISTS', 'playing:of:' .. player) == 1 then
    doing = 'playing'
  elseif string.match(redis.call('GET', 'standing:' .. player) or '', '^ticket:') then
    doing = 'searching'
  end
  if name then table.insert(people, {player, name, password and 1 or 0, doing}) end
end
return people
