--#include infra/journal/lib/append

-- Sends a player's name on its way to SQL: see mirror.py.
local function mirror(player)
  local name = redis.call('HGET', 'person:' .. player, 'name')
  if not name then return end
  local nonce = redis.sha1hex(name .. table.concat(redis.call('TIME')))
  journal_append({
    key = 'named:' .. player, kind = 'named', nonce = string.sub(nonce, 1, 16), data = 'null',
    names = {[player] = name}, owner = player,
  })
end
