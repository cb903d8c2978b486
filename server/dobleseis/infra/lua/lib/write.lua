-- Runs the steps of a Write (infra/writes.py), which fill ARGV from `at` on. Each is its kind, a
-- count, and that many arguments. Returns false, having written nothing, if a check fails.
--#include infra/journal/lib/append
local function write(at)
  while at <= #ARGV do
    local kind, first, last = ARGV[at], at + 2, at + 1 + ARGV[at + 1]
    if kind == 'expect' then
      local reply = redis.call(unpack(ARGV, first + 1, last))
      if tostring(reply or '') ~= ARGV[first] then return false end
    elseif kind == 'journal' then
      journal_append(cjson.decode(ARGV[first]))
    else
      redis.call(unpack(ARGV, first, last))
    end
    at = last + 1
  end
  return true
end
