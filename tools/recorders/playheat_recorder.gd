# Records a playtest for Playheat, in Godot 4 or 3. Give this script to a Node3D (a Spatial in Godot 3) at the
# player's feet. Page Up marks a liked moment and Page Down a disliked one. docs/recorders.md has the rest.
extends Node

const SECONDS_BETWEEN_ROWS = 0.25
# The two versions share no file class, and a script that names a missing class doesn't load.
const OPEN_IN_4 = """static func open(path):
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	return FileAccess.open(path, FileAccess.WRITE)"""
const OPEN_IN_3 = """static func open(path):
	Directory.new().make_dir_recursive(path.get_base_dir())
	var file = File.new()
	return file if file.open(path, File.WRITE) == OK else null"""

# The name of the level's exported file, without its extension. If empty, the name of the scene's file.
var map = ""
var events = ["kills", "deaths"]
var alive = true

var _file
var _names = []
var _counts = {}
var _time = 0.0
var _next_row = 0.0
var _question


# Call it when one of `events` happens.
func count(event):
	_counts[event] = _counts.get(event, 0) + 1


# 1 for a liked moment, and -1 for a disliked one.
func mark(feeling):
	_write_row(str(feeling), "")


# Call it when the level ends. The keys 1 to 5 then rate it.
func ask_for_rating():
	if _question:
		return
	_write_row("", "")
	_question = CanvasLayer.new()
	var label = Label.new()
	label.text = "\n    How much did you enjoy that? Press 1 (not at all) to 5 (very much)."
	_question.add_child(label)
	add_child(_question)


# From 1 to 5. It ends the recording.
func rate(stars):
	_write_row("", str(stars))
	if _question:
		_question.queue_free()
	_question = null
	_file = null


func _ready():
	var random = RandomNumberGenerator.new()
	random.randomize()
	# A random name that stays on this computer, so that one tester's playthroughs are known to be one person's.
	var settings = ConfigFile.new()
	settings.load("user://playheat.cfg")
	var player = settings.get_value("playheat", "player", "tester-%08x" % random.randi())
	settings.set_value("playheat", "player", player)
	settings.save("user://playheat.cfg")
	var is_4 = Engine.get_version_info()["major"] >= 4
	if map == "":
		var scene = get_tree().current_scene
		map = scene.get("scene_file_path" if is_4 else "filename").get_file().get_basename()
	_names = ["play-%08x%08x" % [random.randi(), random.randi()], map, player]

	var opener = GDScript.new()
	opener.source_code = OPEN_IN_4 if is_4 else OPEN_IN_3
	opener.reload()
	_file = opener.call("open", "user://playheat/telemetry/%s.csv" % _names[0])
	if not _file:
		push_warning("Playheat could not create its log, and records nothing.")
		return
	_file.store_line("playthrough,map,player,time,x,y,z,alive,feeling,rating" + _joined(events))


func _physics_process(delta):
	_time += delta
	if _time >= _next_row and not _question:
		_write_row("", "")


func _input(event):
	if not event is InputEventKey or not event.is_pressed() or event.is_echo():
		return
	var key = event.get("keycode") if "keycode" in event else event.get("scancode")
	if _question and key >= KEY_1 and key <= KEY_5:
		rate(key - KEY_0)
	elif key == KEY_PAGEUP or key == KEY_PAGEDOWN:
		mark(1 if key == KEY_PAGEUP else -1)


func _write_row(feeling, rating):
	if not _file:
		return
	var feet = get("global_transform").origin
	var counts = []
	for event in events:
		counts.append(_counts.get(event, 0))
	var cells = _names + [_time, feet.x, feet.y, feet.z, int(alive), feeling, rating]
	_file.store_line('%s,"%s",%s,%.3f,%.2f,%.2f,%.2f,%d,%s,%s' % cells + _joined(counts))
	if _file.has_method("flush"):
		_file.flush()
	_counts.clear()
	_next_row = _time + SECONDS_BETWEEN_ROWS


func _joined(cells):
	var text = ""
	for cell in cells:
		text += "," + str(cell)
	return text
