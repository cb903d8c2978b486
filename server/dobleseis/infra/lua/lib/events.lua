-- Emits an event of infra/events.py: its class's name, and then its fields in order.
local function emit(...)
  redis.call('ZADD', 'events', 0, cjson.encode({...}))
end
