-- Makes wrk repeat one request, and count the answers by their status.
local threads, prepared = {}, nil
statuses = {}

function setup(thread)
  threads[#threads + 1] = thread
end

function init(args)
  local body = io.open(args[2]):read("*a")
  prepared = wrk.format(args[1], nil, nil, body ~= "" and body or nil)
end

function request()
  return prepared
end

function response(status, headers)
  local name = (status == 429 or status == 503) and not headers["Retry-After"] and 0 or status
  statuses[name] = (statuses[name] or 0) + 1
end

function done()
  for status, count in pairs(threads[1]:get("statuses")) do
    io.write(string.format("status %d %d\n", status, count))
  end
end
