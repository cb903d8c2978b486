#!lua
-- ARGV ends with the speaker and the people seated. The keys are listed in play/recent_chat.py.
local table_id, match, line = ARGV[1], ARGV[2], ARGV[3]
local most, recent_ms = tonumber(ARGV[4]), tonumber(ARGV[5])
local key, said = 'chat:' .. table_id, cjson.decode(line)
local function whole(number) return string.format('%d', number) end

-- A speaker who was deleted a moment ago has been erased already.
if redis.call('EXISTS', 'person:' .. said.player) == 0 then return end
redis.call('RPUSH', key, line)
redis.call('LTRIM', key, -most, -1)
while cjson.decode(redis.call('LINDEX', key, 0)).at < said.at - recent_ms do
  redis.call('LPOP', key)
end
redis.call('PEXPIRE', key, whole(recent_ms))
for i = 6, #ARGV do
  if redis.call('EXISTS', 'person:' .. ARGV[i]) == 1 then
    local index = 'chat:of:' .. ARGV[i]
    redis.call('ZADD', index, whole(said.at), table_id .. ' ' .. match)
    redis.call('ZREMRANGEBYSCORE', index, '-inf', whole(said.at - 2 * recent_ms))
    redis.call('PEXPIRE', index, whole(2 * recent_ms))
  end
end
