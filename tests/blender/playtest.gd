# Walks the hall with the recorder, as a tester would: two marks, a kill, a death and a rating.
extends Spatial

var frame = 0
onready var recorder = $Feet


func press(key):
	var event = InputEventKey.new()
	event.scancode = key
	event.pressed = true
	get_tree().input_event(event)


func _physics_process(_delta):
	frame += 1
	recorder.translation = Vector3(12 + 4 * cos(frame / 48.0), 0, 10 + 7 * sin(frame / 84.0))
	match frame:
		120: press(KEY_PAGEUP)
		200: recorder.count("kills")
		300: press(KEY_PAGEDOWN)
		400: press(KEY_3)
		500: recorder.alive = false
		560: recorder.alive = true
		900: recorder.ask_for_rating()
		960: press(KEY_4)
		1000: get_tree().quit()
