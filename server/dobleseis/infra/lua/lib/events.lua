-- Emits an event of infra/events.py: its class's name, and then its fields in order.
local function emit(...)
  redis.call('ZADD', 'events', 0, cjson.encode({...}))
end

-- Removes an event that no longer means anything, if it is still waiting.
local function withdraw(...)
  redis.call('ZREM', 'events', cjson.encode({...}))
end
