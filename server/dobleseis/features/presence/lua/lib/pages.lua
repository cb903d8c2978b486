-- How many of the player's sockets a person may be looking at, which is all but programs'.
local function pages_of(player)
  local pages = 0
  for _, socket in ipairs(redis.call('SMEMBERS', 'online:' .. player)) do
    if not string.find(socket, '/program$') then pages = pages + 1 end
  end
  return pages
end
