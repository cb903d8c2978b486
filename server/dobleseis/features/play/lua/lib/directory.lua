-- Keeps a table's entries in the lists by which people find it: see play/directory.py.
--#include infra/redis/lib/now
local function withdraw_vacancy(id)
  local vacancy = redis.call('HGET', 'vacancies', id)
  if not vacancy then return end
  redis.call('HDEL', 'vacancies', id)
  redis.call('ZREM', 'vacancies:' .. cjson.decode(vacancy).mode, id)
end

local function withdraw_open_table(id)
  if redis.call('ZREM', 'open_tables', id) == 0 then return end
  redis.call('HDEL', 'open_tables:listings', id)
  redis.call('HDEL', 'open_tables:people', id)
end

local function stop_playing(player)
  local mode = redis.call('GETDEL', 'playing:of:' .. player)
  if mode then redis.call('SREM', 'playing:' .. mode, player) end
end

local function update_directory(id, entries)
  if entries.vacancy then
    redis.call('ZADD', 'vacancies:' .. entries.mode, entries.present, id)
    redis.call('HSET', 'vacancies', id, entries.vacancy)
  else
    withdraw_vacancy(id)
  end
  if entries.open_table then
    redis.call('ZADD', 'open_tables', 'NX', now_ms(), id)
    redis.call('HSET', 'open_tables:listings', id, entries.open_table)
    redis.call('HSET', 'open_tables:people', id, entries.people)
  else
    withdraw_open_table(id)
  end
  for _, player in ipairs(entries.stopped) do stop_playing(player) end
  for _, player in ipairs(entries.started) do
    redis.call('SET', 'playing:of:' .. player, entries.mode)
    if redis.call('EXISTS', 'online:' .. player) == 1 then
      redis.call('SADD', 'playing:' .. entries.mode, player)
    end
  end
end
