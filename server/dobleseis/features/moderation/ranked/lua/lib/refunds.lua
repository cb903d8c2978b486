-- All the points that a player has been given back, and each mode with those that they have not seen.
local function refunds_of(player)
  local key, total, unseen = 'refunds:' .. player, 0, {}
  for _, field in ipairs(redis.call('HKEYS', key)) do
    local mode = string.match(field, '^given:(.+)')
    if mode then
      local given, seen = unpack(redis.call('HMGET', key, field, 'seen:' .. mode))
      local points = given - (seen or 0)
      total = total + given
      if points > 0 then table.insert(unseen, {mode, points}) end
    end
  end
  return total, unseen
end
