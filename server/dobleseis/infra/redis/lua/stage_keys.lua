#!lua
-- Adds keys to a staged copy. ARGV: the copy's index (see restore.py) and its seconds to live; then
-- for each key its name, its type, the milliseconds it may live, a count, and that many items.
-- A stream's items are its entries, each a count followed by an id, fields and values.
local index, staged_s = ARGV[1], ARGV[2]
local ADD = {string = 'SET', list = 'RPUSH', set = 'SADD', hash = 'HSET', zset = 'ZADD'}
local MOST_ITEMS_A_COMMAND = 1000

local function add_stream(staged, first, last)
  if first > last then redis.call('XADD', staged, 'MAXLEN', 0, '0-1', '', '') end
  while first <= last do
    local count = ARGV[first]
    redis.call('XADD', staged, unpack(ARGV, first + 1, first + count))
    first = first + 1 + count
  end
end

local function add(command, staged, first, last)
  for start = first, last, MOST_ITEMS_A_COMMAND do
    redis.call(command, staged, unpack(ARGV, start, math.min(start + MOST_ITEMS_A_COMMAND - 1, last)))
  end
end

local at = 3
while at <= #ARGV do
  local key, kind, ttl, count = unpack(ARGV, at, at + 3)
  local staged, first, last = index .. ':' .. key, at + 4, at + 3 + count
  redis.call('DEL', staged)
  if kind == 'none' then
    redis.call('HDEL', index, key)
  else
    if kind == 'stream' then add_stream(staged, first, last) else add(ADD[kind], staged, first, last) end
    redis.call('EXPIRE', staged, staged_s)
    redis.call('HSET', index, key, ttl)
  end
  at = last + 1
end
redis.call('EXPIRE', index, staged_s)
