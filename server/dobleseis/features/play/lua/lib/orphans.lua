--#include play/lib/directory
--#include presence/lib/location

-- Frees a player from a table that no longer exists.
local function free_from(id, player)
  local seated = redis.call('HGET', 'seat:' .. player, 'table') == id
  local held = held_by(player, 'table') == id
  if seated then redis.call('DEL', 'seat:' .. player) end
  if held then
    redis.call('DEL', 'standing:' .. player)
    stop_playing(player)
  end
  if seated or held then announce(player) end
end
