-- Leaves a journal entry with nothing in it: see BLANK in moderation/entries.py.
local function blank_entry(name)
  local key = 'journal:entry:' .. name
  for _, field in ipairs(redis.call('HKEYS', key)) do
    local player = string.match(field, '^name:(.+)')
    if player then
      redis.call('HDEL', key, field)
      redis.call('SREM', 'journal:of:' .. player, name)
    elseif field == 'data' then
      redis.call('HSET', key, field, 'null')
    end
  end
end
