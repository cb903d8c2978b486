local function journal_drop(name)
  local key = 'journal:entry:' .. name
  for _, field in ipairs(redis.call('HKEYS', key)) do
    local player = string.match(field, '^name:(.+)')
    if player then redis.call('SREM', 'journal:of:' .. player, name) end
  end
  redis.call('DEL', key)
  for _, list in ipairs({'journal', 'journal:failed', 'journal:aside'}) do
    redis.call('ZREM', list, name)
  end
end

-- Appends an entry made by new_entry in storage.py. A player who has been deleted, or has expired,
-- is left out of it unless `as_given`, so a late entry cannot bring their name back.
local function journal_append(entry, blob, as_given)
  local key, data = 'journal:entry:' .. entry.key, entry.data
  local earlier, replaced = unpack(redis.call('HMGET', key, 'nonce', 'replaces'))
  if earlier then
    journal_drop(entry.key)
    redis.call('HSET', key, 'replaces', earlier .. ' ' .. (replaced or ''))
  end
  for player, name in pairs(entry.names) do
    if as_given or redis.call('EXISTS', 'person:' .. player) == 1 then
      redis.call('HSET', key, 'name:' .. player, name)
      redis.call('SADD', 'journal:of:' .. player, entry.key)
    else
      data = string.gsub(data, player, '')
    end
  end
  redis.call('HSET', key, 'kind', entry.kind, 'nonce', entry.nonce, 'data', data)
  if (entry.owner or '') ~= '' then redis.call('HSET', key, 'owner', entry.owner) end
  if blob and blob ~= '' then redis.call('HSET', key, 'blob', blob) end
  redis.call('ZADD', 'journal', redis.call('INCR', 'journal:last'), entry.key)
end
