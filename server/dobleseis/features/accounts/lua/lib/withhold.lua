-- Sets a field of `withheld_names`, or with '' removes it, and tells every node: see public_names.py.
local function withhold(field, value)
  if (redis.call('HGET', 'withheld_names', field) or '') == value then return end
  if value == '' then
    redis.call('HDEL', 'withheld_names', field)
  else
    redis.call('HSET', 'withheld_names', field, value)
  end
  local before = redis.call('GET', 'withheld_names:stamp') or ''
  local after = redis.sha1hex(before .. field .. value)
  redis.call('SET', 'withheld_names:stamp', after)
  redis.call('PUBLISH', 'withheld_names', cjson.encode({before, after, field, value}))
end

local function appears_offline(player)
  return redis.call('HEXISTS', 'withheld_names', 'offline:' .. player) == 1
end
